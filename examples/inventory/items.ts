export interface Kind {
  name: string
  color: string
  /** An SVG path in a box of 24 by 24. */
  icon: string
  /** The index of the slot that it starts in. */
  start: number
}

export const KINDS: Kind[] = [
  { name: 'Sword', color: '#9cc4ff', start: 0, icon: 'M21 3v4L11 17l-4-4L17 3zM5 11l8 8M9 15l-5 5M3 19l2 2' },
  { name: 'Shield', color: '#ffc46b', start: 1, icon: 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 7v10M8 11h8' },
  { name: 'Potion', color: '#ff8aa5', start: 2, icon: 'M10 3v5.3a7 7 0 1 0 4 0V3zM8 3h8M5.5 14h13' },
  { name: 'Key', color: '#f5e27a', start: 5, icon: 'M3 16a5 5 0 1 0 10 0 5 5 0 1 0-10 0M12 12l8-8M18 6l3 3M15 9l2 2' },
  { name: 'Gem', color: '#6ee7c8', start: 32, icon: 'M7 4h10l5 6-10 11L2 10zM2 10h20M12 4l-4 6 4 11 4-11z' },
  { name: 'Crown', color: '#ffb066', start: 34, icon: 'M3 7l5 4 4-7 4 7 5-4-2 10H5zM5 21h14' },
  {
    name: 'Spellbook',
    color: '#c4a5ff',
    start: 37,
    icon: 'M12 6v14c-3-2-6-2-10-1V5c4-1 7-1 10 1 3-2 6-2 10-1v14c-4-1-7-1-10 1',
  },
  { name: 'Spark', color: '#7fe0ff', start: 39, icon: 'M14 2L4 14h7l-1 8 10-12h-7z' },
]
