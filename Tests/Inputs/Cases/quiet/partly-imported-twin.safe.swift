// file: Disk/Order.swift
import CoreData

public final class Order: NSManagedObject {
    @NSManaged public var total: Int
}

// file: Wire/Order.swift
public struct Order {
    public var total: Int
}

// file: App/Receipt.swift
import Foundation
import Wire

import protocol Disk.Storing

func printReceipt(for order: Order) {
    DispatchQueue.global().async { print(order.total) }
}
