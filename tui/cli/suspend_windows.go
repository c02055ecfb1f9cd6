package cli

// suspendBetweenTransactions does nothing, as Windows has no ctrl+z.
func suspendBetweenTransactions() (undo func()) { return func() {} }
