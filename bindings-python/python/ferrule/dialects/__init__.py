"""The classes of each dialect. `ferrule.ir` imports a dialect's module when it first meets its ops."""
