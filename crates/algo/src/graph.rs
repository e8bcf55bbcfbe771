//! Graphs whose nodes have names.

mod node_names;

use node_names::NodeNames;

/// The edges from one node. Most nodes have few, and those need no allocation.
type Leaving<W> = smallvec::SmallVec<[(usize, W); 4]>;

/// A directed graph. Its nodes are numbered from 0 in order of first mention, and each edge carries
/// a `W`.
///
/// ```
/// let mut recipe = advent_algo::Graph::new();
/// recipe.add_edge("dough", "bread", 40);
/// recipe.add_edge("flour", "dough", 15);
///
/// let [flour, dough, bread] = ["flour", "dough", "bread"].map(|name| recipe.node(name).unwrap());
/// assert_eq!(recipe.edges(flour), [(dough, 15)]);
/// assert!(recipe.reversed().neighbours(bread).eq([dough]));
/// assert_eq!(recipe.topological_order(), Ok(vec![flour, dough, bread]));
///
/// recipe.connect(dough, dough, 5);
/// assert_eq!(recipe.topological_order(), Err(dough));
/// ```
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    names: NodeNames,
    edges: Vec<Leaving<W>>,
}

impl<W> Default for Graph<W> {
    fn default() -> Self {
        Self { names: NodeNames::default(), edges: Vec::new() }
    }
}

impl<W: Clone> Graph<W> {
    /// A graph with no nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// A graph with no nodes, and room for this many.
    pub fn with_capacity(nodes: usize) -> Self {
        Self { names: NodeNames::with_capacity(nodes), edges: Vec::with_capacity(nodes) }
    }

    /// The node of this name, which is added if it is new.
    #[inline]
    pub fn add_node(&mut self, name: &str) -> usize {
        self.node(name).unwrap_or_else(|| {
            self.edges.push(Leaving::new());
            self.names.push(name)
        })
    }

    /// Adds an edge, and its ends if they are new.
    pub fn add_edge(&mut self, from: &str, to: &str, weight: W) {
        let (from, to) = (self.add_node(from), self.add_node(to));
        self.connect(from, to, weight);
    }

    /// Adds an edge each way.
    pub fn add_link(&mut self, one: &str, other: &str, weight: W) {
        let (one, other) = (self.add_node(one), self.add_node(other));
        self.connect(one, other, weight.clone());
        self.connect(other, one, weight);
    }

    /// Adds an edge between two nodes, by their numbers.
    ///
    /// # Panics
    /// If either is not a node.
    #[inline]
    pub fn connect(&mut self, from: usize, to: usize, weight: W) {
        assert!(to < self.edges.len(), "there is no node {to}");
        self.edges[from].push((to, weight));
    }

    /// The node of this name, if there is one.
    #[inline]
    pub fn node(&self, name: &str) -> Option<usize> {
        self.names.get(name)
    }

    /// The name of a node.
    pub fn name(&self, node: usize) -> &str {
        self.names.name(node)
    }

    /// Every node.
    pub fn nodes(&self) -> std::ops::Range<usize> {
        0..self.edges.len()
    }

    /// Where the edges from `node` lead, and what they carry.
    #[inline]
    pub fn edges(&self, node: usize) -> &[(usize, W)] {
        &self.edges[node]
    }

    /// Where the edges from `node` lead.
    #[inline]
    pub fn neighbours(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.edges[node].iter().map(|&(to, _)| to)
    }

    /// The same nodes, with every edge turned round.
    pub fn reversed(&self) -> Self {
        let mut edges = vec![Leaving::new(); self.edges.len()];
        for (from, leaving) in self.edges.iter().enumerate() {
            for (to, weight) in leaving {
                edges[*to].push((from, weight.clone()));
            }
        }
        Self { names: self.names.clone(), edges }
    }

    /// The nodes in an order in which every edge leads forwards, or else a node that is on a cycle.
    /// It does not recurse, so a chain may have any length.
    pub fn topological_order(&self) -> Result<Vec<usize>, usize> {
        let mut waiting_for = vec![0_usize; self.edges.len()];
        self.edges.iter().flatten().for_each(|&(to, _)| waiting_for[to] += 1);
        let mut order: Vec<_> = self.nodes().filter(|&node| waiting_for[node] == 0).collect();
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            done += 1;
            for next in self.neighbours(node) {
                waiting_for[next] -= 1;
                if waiting_for[next] == 0 {
                    order.push(next);
                }
            }
        }
        let is_stuck = |&node: &usize| waiting_for[node] > 0;
        let Some(stuck) = self.nodes().find(is_stuck) else { return Ok(order) };
        // Each stuck node waits for another, so a long enough walk backwards ends on a cycle.
        let mut blocker = vec![stuck; self.edges.len()];
        for from in self.nodes().filter(is_stuck) {
            self.neighbours(from).for_each(|to| blocker[to] = from);
        }
        Err(self.nodes().fold(stuck, |node, _| blocker[node]))
    }
}
