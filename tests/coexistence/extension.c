/* A Python extension, built twice: as `through_capsule` it calls the installed package's copy of
 * Ferrule, and as `linked` it calls libferrule, which is another copy. */

#include <Python.h>

#ifdef THROUGH_CAPSULE
#define FERRULE_CAPSULE_OWNER
#include <ferrule_capsule.h>
#define NAME "through_capsule"
#define INITIALIZE PyInit_through_capsule
#else
#include <ferrule.h>
#define NAME "linked"
#define INITIALIZE PyInit_linked
#endif

#define CONTEXT "ferrule.ir.Context._CAPIPtr"
#define TYPE "ferrule.ir.Type._CAPIPtr"
#define OPERATION "ferrule.ir.Operation._CAPIPtr"

/* Raises the error, if there is one, as RuntimeError(is_foreign, message). */
static bool raised(FrlError *error) {
    if (!error->status)
        return false;
    PyObject *arguments =
        Py_BuildValue("(Ns)", PyBool_FromLong(error->status == FRL_ERROR_FOREIGN), frl_error_message(error).data);
    PyErr_SetObject(PyExc_RuntimeError, arguments);
    Py_XDECREF(arguments);
    frl_error_clear(error);
    return true;
}

static PyObject *integer_type(PyObject *module, PyObject *capsule) {
    (void)module;
    static FrlType type;
    FrlError error = {0};
    FrlContext *context = PyCapsule_GetPointer(capsule, CONTEXT);
    if (!context)
        return NULL;
    type = frl_integer_type_get(*context, 42, FRL_SIGNLESS, &error);
    return raised(&error) ? NULL : PyCapsule_New(&type, TYPE, NULL);
}

static PyObject *width(PyObject *module, PyObject *capsule) {
    (void)module;
    FrlError error = {0};
    FrlType *type = PyCapsule_GetPointer(capsule, TYPE);
    if (!type)
        return NULL;
    uint32_t bits = frl_integer_type_width(*type, &error);
    return raised(&error) ? NULL : PyLong_FromUnsignedLong(bits);
}

static PyObject *mark(PyObject *module, PyObject *capsule) {
    (void)module;
    FrlError error = {0};
    FrlOp *op = PyCapsule_GetPointer(capsule, OPERATION);
    if (!op)
        return NULL;
    frl_op_set_attribute(*op, frl_string("c.mark"), frl_unit_attr_get(op->context, &error), &error);
    return raised(&error) ? NULL : Py_BuildValue("");
}

/* A context and a module of the extension's own, which last as long as the process. */
static PyObject *own(PyObject *module, PyObject *nothing) {
    (void)module, (void)nothing;
    static FrlOp op;
    if (!op.id)
        op = frl_module_create(frl_context_create(NULL), (FrlLocation){NULL}, NULL);
    return Py_BuildValue("(NN)", PyCapsule_New(&op.context, CONTEXT, NULL), PyCapsule_New(&op, OPERATION, NULL));
}

static PyMethodDef functions[] = {
    {"integer_type", integer_type, METH_O, NULL},
    {"width", width, METH_O, NULL},
    {"mark", mark, METH_O, NULL},
    {"own", own, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = NAME, .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC INITIALIZE(void) {
#ifdef THROUGH_CAPSULE
    if (frl_import() < 0)
        return NULL;
#endif
    return PyModule_Create(&definition);
}
