#if !__has_include(<ferrule.h>)
#error "Ferrule's library was not found: run `make install PREFIX=...` and add PREFIX/lib/pkgconfig to PKG_CONFIG_PATH"
#endif

#include <ferrule.h>
