// Each cast here must fail to compile, with the error beside it.

#include <ferrule/kinds.hpp>

using namespace ferrule;

struct Middle : DialectType<Middle> {
    static constexpr std::string_view kindName = "zoo.middle";
};
struct InheritsItsClass : Middle {};
struct InheritsItsTest : Refined<InheritsItsTest, Middle> {};
struct InheritsItsName : DialectType<InheritsItsName, Middle> {};
struct HasData : Refined<HasData, Type> {
    static bool classof(Type) { return true; }
    int data;
};

void casts(Middle middle) {
    cast<InheritsItsClass>(middle); // error: not from Base itself
    cast<InheritsItsTest>(middle);  // error: deleted function.*classof
    cast<InheritsItsName>(middle);  // error: deleted function.*kindName
    cast<HasData>(middle);          // error: no data of its own
    cast<Location>(middle);         // error: both these classes
}
