import BenchmarkC
import Foundation

/// The least processor time, and the fewest allocations, that one item of some work took.
struct Cost {
    var nanoseconds = Double.infinity
    var allocations = Double.infinity

    /// Runs the work once more. What it returns is freed after the clock has stopped.
    mutating func measure<Result>(items: Int, _ work: () throws -> Result) rethrows {
        let (allocated, start) = (allocation_count(), processorTime())
        let result = try work()
        nanoseconds = min(nanoseconds, (processorTime() - start) / Double(items))
        allocations = min(allocations, Double(allocation_count() - allocated) / Double(items))
        withExtendedLifetime(result) {}
    }
}

private func processorTime() -> Double {
    var now = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now)
    return Double(now.tv_sec) * 1e9 + Double(now.tv_nsec)
}

/// Stops the benchmark if its work went wrong.
func expect(_ holds: Bool, _ what: String) {
    guard !holds else { return }
    print("the benchmark is broken: \(what)")
    exit(2)
}

/// The table, which marks each target that was missed.
struct Report {
    private var rows = ""

    mutating func compare(_ name: String, _ ours: Cost, with peer: String, _ nanoseconds: Double, atMost limit: Double)
    {
        let ratio = ours.nanoseconds / nanoseconds
        let figures = String(
            format: "%6.1f ns, against %6.1f ns: %.2fx (at most %.1fx)", ours.nanoseconds, nanoseconds, ratio, limit)
        add(name, "\(figures) of \(peer)", isMet: ratio <= limit)
        rows += "Swift: \(name), against \(peer)\t\(1 / ratio)\n"
    }

    func requireNoAllocation(_ name: String, _ cost: Cost) {
        add(
            name, String(format: "%6.1f ns, %g allocations (at most 0)", cost.nanoseconds, cost.allocations),
            isMet: cost.allocations == 0)
    }

    private func add(_ name: String, _ text: String, isMet: Bool) {
        print(name.padding(toLength: 26, withPad: " ", startingAt: 0) + text + (isMet ? "" : "  MISSED"))
    }

    /// Adds the ratios to the rows of `make bench`.
    func save() throws {
        guard let path = ProcessInfo.processInfo.environment["FERRULE_BENCH_ROWS"] else { return }
        let earlier = FileManager.default.contents(atPath: path) ?? Data()
        try (earlier + Data(rows.utf8)).write(to: URL(fileURLWithPath: path))
    }
}
