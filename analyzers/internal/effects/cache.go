package effects

// Cache keeps bytes between runs.
type Cache interface{}
