#include <mlir-c/BuiltinAttributes.h>
#include <mlir-c/BuiltinTypes.h>
#include <mlir-c/Dialect/Arith.h>
#include <mlir-c/Dialect/Func.h>
#include <mlir-c/IR.h>
#include <stdlib.h>

#include "bench.h"

static MlirContext context;
static MlirModule module;

static void start(void) {
    context = mlirContextCreate();
    mlirDialectHandleLoadDialect(mlirGetDialectHandle__arith__(), context);
    mlirDialectHandleLoadDialect(mlirGetDialectHandle__func__(), context);
}

static size_t get_types(void) {
    size_t widths = 0;
    for (unsigned round = 0; round < TYPE_ROUNDS; round++) {
        int64_t shape[] = {4, round % 64 + 1};
        MlirType integer = mlirIntegerTypeGet(context, round % 64 + 1);
        MlirType f32 = mlirF32TypeGet(context);
        MlirType tensor = mlirRankedTensorTypeGet(2, shape, f32, (MlirAttribute){0});
        MlirType function = mlirFunctionTypeGet(context, 1, &tensor, 1, &integer);
        widths += mlirIntegerTypeGetWidth(mlirFunctionTypeGetResult(function, 0));
    }
    return widths;
}

static size_t build(void) {
    MlirLocation location = mlirLocationUnknownGet(context);
    MlirType i32 = mlirIntegerTypeGet(context, 32);
    MlirStringRef constant_name = mlirStringRefCreateFromCString("arith.constant");
    MlirStringRef add_name = mlirStringRefCreateFromCString("arith.addi");
    MlirNamedAttribute value = {mlirIdentifierGet(context, mlirStringRefCreateFromCString("value")), {0}};
    module = mlirModuleCreateEmpty(location);
    MlirBlock body = mlirModuleGetBody(module);
    MlirValue operands[2] = {{0}};
    size_t built = 0;
    for (; built < BUILT_OPS; built++) {
        MlirOperationState state = mlirOperationStateGet(built % 4 == 0 ? constant_name : add_name, location);
        mlirOperationStateAddResults(&state, 1, &i32);
        if (built % 4 == 0) {
            value.attribute = mlirIntegerAttrGet(i32, (int64_t)(built % 1024));
            mlirOperationStateAddAttributes(&state, 1, &value);
        } else {
            mlirOperationStateAddOperands(&state, 2, operands);
        }
        MlirOperation op = mlirOperationCreate(&state);
        mlirBlockAppendOwnedOperation(body, op);
        MlirValue result = mlirOperationGetResult(op, 0);
        operands[1] = built ? operands[0] : result;
        operands[0] = result;
    }
    return built;
}

static size_t parse(void) {
    module = mlirModuleCreateParse(context, mlirStringRefCreate(source, source_length));
    return !mlirModuleIsNull(module);
}

static void count_bytes(MlirStringRef piece, void *total) { *(size_t *)total += piece.length; }

static size_t print(void) {
    size_t total = 0;
    mlirOperationPrint(mlirModuleGetOperation(module), count_bytes, &total);
    return total;
}

static MlirWalkResult classify(MlirOperation op, void *total) {
    intptr_t count = mlirOperationGetNumResults(op);
    for (intptr_t index = 0; index < count; index++) {
        MlirType type = mlirValueGetType(mlirOperationGetResult(op, index));
        if (mlirTypeIsAInteger(type))
            *(size_t *)total += 1;
        else if (mlirTypeIsAFloat(type))
            *(size_t *)total += 2;
        else if (mlirTypeIsAShaped(type))
            *(size_t *)total += 4;
    }
    return MlirWalkResultAdvance;
}

static size_t walk(void) {
    size_t total = 0;
    for (int round = 0; round < WALKS; round++)
        mlirOperationWalk(mlirModuleGetOperation(module), classify, &total, MlirWalkPreOrder);
    return total;
}

static void drop(void) {
    if (!mlirOperationVerify(mlirModuleGetOperation(module)))
        exit(1);
    mlirModuleDestroy(module);
}

static void finish(void) { mlirContextDestroy(context); }

const Library upstream = {start, get_types, build, parse, print, walk, drop, finish};
