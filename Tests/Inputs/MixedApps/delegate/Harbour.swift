import Foundation

/// The two selectors start alike, and only the other one touches the context.
func close(for ferry: Ferry) {
    DispatchQueue.global().async { ferry.harbour(0, didClose: 0) }
}
