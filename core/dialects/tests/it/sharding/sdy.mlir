module {
  sdy.mesh @m = <["x"=4, "y"=2]>
  sdy.mesh @turned = <["x"=2], device_ids=[1, 0]>
  sdy.mesh @one = <[], device_ids=[3]>
  func.func @constraints(%arg0: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x", ?}p1, {?}], replicated={"y"}>}) -> tensor<8x8xf32> {
    %0 = sdy.sharding_constraint %arg0 <@m, [{"x":(1)2}, {"y", "x":(2)2}]> : tensor<8x8xf32>
    %1 = sdy.reshard %0 <mesh<["z"=2]>, [{}, {"z"}]> : tensor<8x8xf32>
    sdy.sharding_group %1 group_id=7 : tensor<8x8xf32>
    %2 = sdy.propagation_barrier %1 allowed_direction=FORWARD : tensor<8x8xf32>
    %3 = call @constraints(%2) {sdy.sharding = #sdy.sharding_per_value<[<@m, [{}, {}], unreduced=max{"y"}>]>, sdy.sharding_rule = #sdy.op_sharding_rule<([ij, k])->([k, ij]) {i=2, j=4, k=8} need_replication={k}, custom>} : (tensor<8x8xf32>) -> tensor<8x8xf32>
    return %3 : tensor<8x8xf32>
  }
  func.func @computations(%arg0: tensor<8x8xf32>) -> tensor<8x8xf32> {
    %0 = sdy.manual_computation(%arg0) in_shardings=[<@m, [{"x"}, {"y"}]>] out_shardings=[<@m, [{"x"}, {}]>] manual_axes={"x"} (%arg1: tensor<2x8xf32>) {
      sdy.return %arg1 : tensor<2x8xf32>
    } : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %1 = sdy.named_computation<"f">(%0) out_shardings=[<@m, [{}, {"y"}]>] (%arg1: tensor<8x8xf32>) {
      sdy.return %arg1 : tensor<8x8xf32>
    } : (tensor<8x8xf32>) -> tensor<8x8xf32>
    return %1 : tensor<8x8xf32>
  }
  func.func @collectives(%arg0: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@m, [{"x"}, {}]>}) {
    %0 = sdy.all_gather [{"x"}, {}] %arg0 out_sharding=<@m, [{}, {}]> : tensor<8x8xf32>
    %1 = sdy.all_slice [{}, {"y"}] %arg0 out_sharding=<@m, [{"x"}, {"y"}]> : tensor<8x8xf32>
    %2 = sdy.all_to_all [{"x"}: 0->1] %arg0 out_sharding=<@m, [{}, {"x"}]> : tensor<8x8xf32>
    %3 = sdy.collective_permute %arg0 out_sharding=<@m, [{"y", "x":(1)2}, {}]> : tensor<8x8xf32>
    %4 = sdy.replicated_to_unreduced {"y"} %arg0 out_sharding=<@m, [{"x"}, {}], unreduced={"y"}> : tensor<8x8xf32>
    %5 = sdy.all_reduce {"y"} %4 out_sharding=<@m, [{"x"}, {}]> : tensor<8x8xf32>
    %6 = sdy.reduce_scatter max [{}, {"y"}] %arg0 out_sharding=<@m, [{"x"}, {"y"}]> : tensor<8x8xf32>
    %7 = sdy.sharded_to_unreduced [{"x"}, {}] %arg0 out_sharding=<@m, [{}, {}], unreduced={"x"}> : tensor<8x8xf32>
    return
  }
}
