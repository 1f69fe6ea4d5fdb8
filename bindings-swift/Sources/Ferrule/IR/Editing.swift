// An edit that fails leaves the IR as it was.

internal import CFerrule

extension IROperation {
    /// Sets an attribute, or with nil removes it. It is a property if the op's definition says so.
    public func setAttribute(_ name: String, to value: (any AttributeConvertible)?) throws {
        let (op, value) = try (valid(), context.raw(optional: value))
        try name.lent { name in
            if value.ptr == nil {
                try checked { frl_op_remove_attribute(op, name, $0) }
            } else {
                try checked { frl_op_set_attribute(op, name, value, $0) }
            }
        }
    }

    /// Changes where it came from.
    public func setLocation(_ location: any AttributeConvertible) throws {
        try checked { try frl_op_set_location(valid(), context.raw(location: location), $0) }
    }

    /// Changes one operand.
    public func setOperand(at index: Int, to value: Value) throws {
        try checked { try frl_op_set_operand(valid(), position(index, of: "operand"), value.valid(), $0) }
    }

    /// Changes all its operands, of which there may be more or fewer than before.
    public func setOperands(_ values: some Sequence<Value>) throws {
        _ = try values.lentAsHandles { values in try checked { frl_op_set_operands(try valid(), values, $0) } }
    }

    /// Changes one successor.
    public func setSuccessor(at index: Int, to block: Block) throws {
        try checked { try frl_op_set_successor(valid(), position(index, of: "successor"), block.valid(), $0) }
    }

    /// Moves it, from its block or from none.
    public func move(to position: Position) throws { try checked { try frl_op_move(valid(), position.valid(), $0) } }

    /// Takes it out of its block. It then lives while a handle or a use reaches it.
    public func detach() throws { frl_op_destroy(try checked { frl_op_detach(try valid(), $0) }) }

    /// Erases it and all inside it. Nothing else may use what it defines.
    public func erase() throws {
        try checked { frl_op_erase(try valid(), $0) }
        context.core.freeWeightsIfDue()
    }

    /// Gives the uses of its results to `values`, and erases it.
    public func replace(with values: some Sequence<Value>) throws {
        _ = try values.lentAsHandles { values in try checked { frl_op_replace(try valid(), values, $0) } }
    }

    /// Gives the uses of its one result to `value`, and erases it.
    public func replace(with value: Value) throws { try replace(with: [value]) }

    /// Moves it and the ops after it to a new block, which follows its old one.
    public func splitBlock() throws -> Block {
        Block(context, try checked { frl_block_split_before(try valid(), $0) }.id)
    }

    /// A copy of it and all inside it, in no block. The copy uses each value of `replacements` in place of its key.
    public func clone(replacing replacements: [Value: Value] = [:]) throws -> Self {
        let mapping = try checked { frl_mapping_create(context.raw, $0) }
        defer { frl_mapping_destroy(mapping) }
        for (old, new) in replacements {
            try checked { try frl_mapping_set_value(mapping, old.valid(), new.valid(), $0) }
        }
        return Self(Handle(context, adopting: try checked { frl_op_clone(try valid(), mapping, $0) }.id))
    }
}
