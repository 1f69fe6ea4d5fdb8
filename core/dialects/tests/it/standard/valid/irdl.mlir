module {
  irdl.dialect @pairs {
    irdl.type @pair {
      %0 = irdl.is f32 
      %1 = irdl.is f64 
      %2 = irdl.any_of(%0, %1) 
      irdl.parameters(elem: %2)
    }
    irdl.attribute @tag {
      %0 = irdl.base "#builtin.string" 
      irdl.parameters(name: %0)
    }
    irdl.operation @join {
      %0 = irdl.any
      %1 = irdl.parametric @pairs::@pair<%0> 
      %2 = irdl.base @pairs::@pair 
      %3 = irdl.c_pred "x" 
      %4 = irdl.all_of(%2, %3) 
      %5 = irdl.region(%0) with size 1
      %6 = irdl.region
      %7 = irdl.region()
      irdl.operands(lhs: %1, rhs: variadic %4, o: optional %0)
      irdl.results(res: %1)
      irdl.attributes {"a" = %0, "b" = %3}
      irdl.regions(body: %5, s: %6, t: %7)
    }
  }
}
