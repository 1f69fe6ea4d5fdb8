//! Which blocks of a region lie on every path to which others.

use foldhash::HashMap;

use crate::{Block, BlockId, Region};

/// The dominator tree of one region, as the region was when the tree was made.
#[derive(Clone, Debug, Default)]
pub struct DominatorTree {
    /// The reachable blocks, each followed by all that it dominates.
    nodes: Vec<Node>,
    positions: Numbering,
}

/// A number for each of some blocks, by index. Neighbours share an entry, since blocks are mostly
/// visited in the order in which they were made, and a huge table would miss the cache for each.
#[derive(Clone, Debug, Default)]
struct Numbering(HashMap<u32, [u32; GROUP]>);

const GROUP: usize = 16;
const UNNUMBERED: u32 = u32::MAX;

impl Numbering {
    #[inline]
    fn get(&self, index: usize) -> Option<u32> {
        Some(self.0.get(&((index / GROUP) as u32))?[index % GROUP]).filter(|&number| number != UNNUMBERED)
    }

    #[inline]
    fn slot(&mut self, index: usize) -> &mut u32 {
        &mut self.0.entry((index / GROUP) as u32).or_insert([UNNUMBERED; GROUP])[index % GROUP]
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    block: BlockId,
    parent: u32,
    /// One past the last node that it dominates.
    end: u32,
}

impl DominatorTree {
    /// The tree of `region`.
    pub fn new(region: Region<'_, '_>) -> Self {
        let Some(entry) = region.entry_block() else { return Self::default() };
        let search = Search::from(entry, region);
        let dominators = search.immediate_dominators();

        // A dominator has a lower number than all that it dominates.
        let mut sizes = vec![1; dominators.len()];
        for number in (1..dominators.len()).rev() {
            sizes[dominators[number] as usize] += sizes[number];
        }
        let mut nodes = vec![Node { block: entry.id(), parent: 0, end: sizes[0] }; dominators.len()];
        let (mut placed, mut next_free) = (vec![0; dominators.len()], vec![1; dominators.len()]);
        for number in 1..dominators.len() {
            let dominator = dominators[number] as usize;
            let position = next_free[dominator];
            next_free[dominator] += sizes[number];
            (placed[number], next_free[number]) = (position, position + 1);
            let block = search.blocks[number].id();
            nodes[position as usize] = Node { block, parent: placed[dominator], end: position + sizes[number] };
        }
        let mut positions = search.numbers;
        let numbers = positions.0.values_mut().flatten().filter(|number| **number != UNNUMBERED);
        numbers.for_each(|number| *number = placed[*number as usize]);
        Self { nodes, positions }
    }

    #[inline]
    fn position(&self, block: BlockId) -> Option<u32> {
        self.positions.get(block.index()).filter(|&position| self.nodes[position as usize].block == block)
    }

    /// Whether a path leads from the entry block to `block`.
    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.position(block).is_some()
    }

    /// Whether every path to `block` goes through `dominator`. A block dominates itself, and
    /// every block dominates one that cannot be reached.
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        match (self.position(dominator), self.position(block)) {
            (Some(above), Some(below)) => (above..self.nodes[above as usize].end).contains(&below),
            (_, below) => below.is_none(),
        }
    }

    /// The nearest other block that dominates `block`.
    pub fn immediate_dominator(&self, block: BlockId) -> Option<BlockId> {
        let position = self.position(block).filter(|&position| position > 0)?;
        Some(self.nodes[self.nodes[position as usize].parent as usize].block)
    }

    /// The reachable blocks, each followed by all that it dominates.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = BlockId> + DoubleEndedIterator {
        self.nodes.iter().map(|node| node.block)
    }
}

/// The reachable blocks, numbered by a depth-first search.
struct Search<'i, 'c> {
    blocks: Vec<Block<'i, 'c>>,
    parents: Vec<u32>,
    numbers: Numbering,
}

impl<'i, 'c> Search<'i, 'c> {
    fn from(entry: Block<'i, 'c>, region: Region<'i, 'c>) -> Self {
        let count = region.blocks().len();
        let mut search = Self {
            blocks: Vec::with_capacity(count),
            parents: Vec::with_capacity(count),
            numbers: Numbering::default(),
        };
        search.numbers.0.reserve(count / GROUP);
        let mut pending = vec![(entry, 0)];
        while let Some((block, parent)) = pending.pop() {
            let number = search.blocks.len() as u32;
            let slot = search.numbers.slot(block.index());
            if *slot == UNNUMBERED {
                *slot = number;
                search.blocks.push(block);
                search.parents.push(parent);
                let inside = block.successors().rev().filter(|successor| successor.parent_region() == Some(region));
                pending.extend(inside.map(|successor| (successor, number)));
            }
        }
        search
    }

    /// The Semi-NCA algorithm of Georgiadis.
    fn immediate_dominators(&self) -> Vec<u32> {
        let count = self.blocks.len() as u32;
        let mut semis: Vec<u32> = (0..count).collect();
        let mut forest = Forest { ancestors: self.parents.clone(), lowest: semis.clone(), path: Vec::new() };
        for number in (1..count).rev() {
            let edges = self.blocks[number as usize].uses().map(|edge| edge.owner());
            let sources = edges.filter(|op| op.next().is_none()).filter_map(|op| op.parent_block());
            let mut semi = self.parents[number as usize];
            for source in sources.filter_map(|block| self.numbers.get(block.index())) {
                semi = semi.min(if source <= number { source } else { forest.lowest_above(source, number) });
            }
            (semis[number as usize], forest.lowest[number as usize]) = (semi, semi);
        }
        let mut dominators = self.parents.clone();
        for number in 1..count as usize {
            while dominators[number] > semis[number] {
                dominators[number] = dominators[dominators[number] as usize];
            }
        }
        dominators
    }
}

/// The blocks already dealt with, as trees whose paths get shorter with use.
struct Forest {
    ancestors: Vec<u32>,
    lowest: Vec<u32>,
    path: Vec<u32>,
}

impl Forest {
    /// The lowest semidominator among `node` and its ancestors with a number over `bound`.
    fn lowest_above(&mut self, node: u32, bound: u32) -> u32 {
        let mut top = node;
        while self.ancestors[top as usize] > bound {
            self.path.push(top);
            top = self.ancestors[top as usize];
        }
        while let Some(below) = self.path.pop() {
            self.lowest[below as usize] = self.lowest[below as usize].min(self.lowest[top as usize]);
            self.ancestors[below as usize] = self.ancestors[top as usize];
            top = below;
        }
        self.lowest[node as usize]
    }
}
