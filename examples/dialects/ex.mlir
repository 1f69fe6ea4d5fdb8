%tiny = ex.constant 1.986440e-25 : !ex.real<10>
%twice = ex.add %tiny, %tiny round up : !ex.real<10>
%tenth = ex.constant 0.1 : !ex.real<17>
%count = ex.constant -5 : !ex.int<24>
%table = ex.constant dense<[[1.0, 2.5], [0.1, -4.0]]> : !ex.array<2 x !ex.array<2 x !ex.real<16>>>
