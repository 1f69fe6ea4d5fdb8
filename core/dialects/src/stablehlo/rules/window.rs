//! Windows that slide over a tensor, and the roles of a convolution's dimensions.

use ferrule_ir::{Attribute, DenseArrayAttr, DenseElementsAttr, IntegerAttr, Result};

use crate::stablehlo::site::{Axes, Site, ensure, failure};
use crate::stablehlo::tensor::{Dim, Dims};

/// The rows of a table of two columns.
pub(crate) fn pairs<'c>(
    table: DenseElementsAttr<'c>,
    name: &str,
) -> Result<impl ExactSizeIterator<Item = [i64; 2]> + use<'c>> {
    let &[rows, 2] = table.ty().ranked_shape()? else {
        return Err(failure(format_args!("needs rows of two numbers in '{name}', but got '{}'", table.ty())));
    };
    Ok((0..rows as usize).map(move |row| [0, 1].map(|column| table.integer(2 * row as u64 + column).unwrap_or(0))))
}

/// How a window moves. A list that is empty has its default throughout.
pub(super) struct Window<'a> {
    pub sizes: Dims,
    pub strides: &'a [i64],
    pub input_dilations: &'a [i64],
    pub dilations: &'a [i64],
    pub padding: Vec<[i64; 2]>,
}

impl<'c> Window<'c> {
    /// Reads `window_strides`, `padding`, and the dilations of the input and of the window by these names.
    pub fn new(site: &Site<'_, '_, 'c>, sizes: Dims, [input_dilations, dilations]: [&str; 2]) -> Result<Self> {
        let rank = sizes.len();
        ensure!(sizes.iter().all(|size| size.size != 0), "has an empty window: {sizes:?}");
        let factors = |name| {
            let list = site.optional_numbers(name)?.unwrap_or_default();
            let is_sound = list.is_empty() || list.len() == rank && list.iter().all(|&factor| factor > 0);
            ensure!(is_sound, "needs {rank} positive numbers in '{name}', but got {list:?}");
            Ok(list)
        };
        let rows = site.optional("padding")?.map(|table| pairs(table, "padding")).transpose()?;
        let count = rows.as_ref().map_or(0, ExactSizeIterator::len);
        ensure!(count == 0 || count == rank, "needs {rank} rows in 'padding', but got {count}");
        Ok(Self {
            sizes,
            strides: factors("window_strides")?,
            input_dilations: factors(input_dilations)?,
            dilations: factors(dilations)?,
            padding: rows.into_iter().flatten().collect(),
        })
    }

    /// How many places it takes along its dimension `axis` of an input of this size.
    pub fn places(&self, axis: usize, input: Dim) -> Result<Dim> {
        let Some(size) = self.sizes[axis].known() else { return Ok(Dim::UNKNOWN) };
        let factor = |list: &[i64]| i128::from(list.get(axis).copied().unwrap_or(1));
        let dilate = |size: i128, list| if size == 0 { 0 } else { (size - 1) * factor(list) + 1 };
        let padding: i128 = self.padding.get(axis).into_iter().flatten().map(|&amount| i128::from(amount)).sum();
        input.map(|input| {
            let slack = dilate(input, self.input_dilations) + padding - dilate(size.into(), self.dilations);
            if slack < 0 { 0 } else { slack / factor(self.strides) + 1 }
        })
    }
}

/// The dimensions of a convolution's input, kernel or output.
pub(crate) struct Roles<'c> {
    /// The batch; for the kernel, the input features.
    pub first: i64,
    /// The features; for the kernel, the output features.
    pub second: i64,
    pub spatial: &'c [i64],
}

impl<'c> Roles<'c> {
    /// Splits the parameters of `#stablehlo.conv`.
    pub fn of(parameters: &[Attribute<'c>]) -> Result<[Self; 3]> {
        let roles = |index: usize| {
            let &[first, second, spatial] = parameters.get(3 * index..3 * index + 3)? else { return None };
            let [first, second] = [first, second].map(|axis| axis.dyn_cast().and_then(IntegerAttr::to_i64));
            Some(Self { first: first?, second: second?, spatial: spatial.dyn_cast::<DenseArrayAttr>()?.as_i64()? })
        };
        let all = || Some([roles(0)?, roles(1)?, roles(2)?]);
        all().ok_or_else(|| failure("needs the dimension numbers of a convolution"))
    }

    pub fn axes(&self) -> impl Iterator<Item = i64> + use<'c> {
        [self.first, self.second].into_iter().chain(self.spatial.iter().copied())
    }

    /// Fails unless each dimension has exactly one role.
    pub fn check(&self, name: &str) -> Result<()> {
        Axes::new(self.spatial.len() + 2).with(name, &[self.first, self.second])?.with(name, self.spatial).map(drop)
    }

    pub fn is_permutation(&self) -> bool {
        self.check("").is_ok()
    }
}
