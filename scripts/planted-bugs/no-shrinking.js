import fc from 'fast-check'

// That a property fails is all that matters here, and shrinking takes far longer than finding.
fc.configureGlobal({ endOnFailure: true })
