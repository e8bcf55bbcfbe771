//! What a frame looks like, in cells and not in pixels.

use advent_grid::hex::{Hex, Orientation};
use advent_grid::{Grid, Point};

/// The colour of a cell, named as the default palette shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// An empty cell.
    Dark,
    /// A dull colour, for walls and what is past.
    Grey,
    /// A deep colour, much darker than [`Colour::Green`].
    Red,
    /// A bright colour.
    Green,
    /// A colour of middling brightness.
    Blue,
    /// A highlight.
    Gold,
    /// The brightest highlight.
    White,
    /// A level of light, from 0, the dimmest, to 9. Higher levels look like 9.
    Glow(u8),
}

/// Coloured cells on one or more panels.
///
/// ```
/// use advent_grid::{Grid, Point};
/// use advent_puzzle::show::{Colour, Picture};
///
/// let lawn = Grid::filled(8, 8, Colour::Green);
/// let picture = Picture::grid(lawn).mark(Colour::Gold, [Point::new(2, 3)]);
/// assert_eq!(picture.panels[0].marks.len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// Which way up the cells are if they are hexagons, or `None` for squares.
    pub hexagons: Option<Orientation>,
    /// The colour of every cell that is given no other.
    pub background: Colour,
    /// One panel, or the slices of something deeper.
    pub panels: Vec<Panel>,
}

/// A plane of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Panel {
    /// Its column and row among the panels.
    pub slot: Point,
    /// A few characters to write above it.
    pub label: String,
    /// Square cells from the origin on.
    pub grid: Option<Grid<Colour>>,
    /// Cells anywhere, drawn over the grid and over earlier marks. A hexagon's `q` and `r` are the
    /// point's `x` and `y`.
    pub marks: Vec<(Point, Colour)>,
}

impl Picture {
    /// A rectangle of square cells.
    pub fn grid(grid: Grid<Colour>) -> Self {
        Self::plane(None, Colour::Dark, Some(grid))
    }

    /// An endless plane of square cells, to [`Picture::mark`].
    pub fn squares(background: Colour) -> Self {
        Self::plane(None, background, None)
    }

    /// An endless plane of hexagons, to [`Picture::mark_hexes`].
    pub fn hexes(orientation: Orientation, background: Colour) -> Self {
        Self::plane(Some(orientation), background, None)
    }

    /// Pictures of one kind side by side, each with its column and row, and a label.
    pub fn slices(slices: impl IntoIterator<Item = (Point, String, Self)>) -> Self {
        let mut whole = Self { hexagons: None, background: Colour::Dark, panels: Vec::new() };
        for (slot, label, slice) in slices {
            (whole.hexagons, whole.background) = (slice.hexagons, slice.background);
            let placed = |panel| Panel { slot, label: label.clone(), ..panel };
            whole.panels.extend(slice.panels.into_iter().map(placed));
        }
        whole
    }

    /// Colours these squares, on the last panel if there are several.
    pub fn mark(mut self, colour: Colour, points: impl IntoIterator<Item = Point>) -> Self {
        if let Some(panel) = self.panels.last_mut() {
            panel.marks.extend(points.into_iter().map(|point| (point, colour)));
        }
        self
    }

    /// Colours these hexagons.
    pub fn mark_hexes(self, colour: Colour, hexes: impl IntoIterator<Item = Hex>) -> Self {
        self.mark(colour, hexes.into_iter().map(|hex| Point::new(hex.q, hex.r)))
    }

    fn plane(
        hexagons: Option<Orientation>,
        background: Colour,
        grid: Option<Grid<Colour>>,
    ) -> Self {
        let panel = Panel { slot: Point::ORIGIN, label: String::new(), grid, marks: Vec::new() };
        Self { hexagons, background, panels: vec![panel] }
    }
}
