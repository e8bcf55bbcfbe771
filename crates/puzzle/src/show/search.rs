//! The picture of a search: it spreads, and then shows its path.

use advent_grid::{Grid, Point};

use super::{Colour, Film, Picture};
use crate::Result;

/// Past this many, waves of equal cost share frames, and so do the steps of a path.
const MOST_FRAMES_A_STAGE: usize = 500;

impl Film<'_> {
    /// Offers the frames of a search over `map`. `reached` has each cell with its cost, in any
    /// order and perhaps repeated. They turn blue, cheapest first, and then `path` turns gold.
    ///
    /// ```
    /// use advent_grid::{Grid, Point};
    /// use advent_puzzle::show::{Colour, Film};
    ///
    /// let (map, path) = (Grid::filled(2, 1, Colour::Dark), [Point::ORIGIN, Point::new(1, 0)]);
    /// let mut captions = Vec::new();
    /// Film::record(&|film| film.search(&map, path.into_iter().zip(0..), &path), &mut |frame| {
    ///     captions.push(frame.to_string());
    ///     std::ops::ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(captions[1], "Step 1: 2 cells reached");
    /// assert_eq!(captions[3], "Step 3: 2 cells on the path");
    /// # Ok::<(), advent_puzzle::Error>(())
    /// ```
    pub fn search(
        &mut self,
        map: &Grid<Colour>,
        reached: impl IntoIterator<Item = (Point, u64)>,
        path: &[Point],
    ) -> Result<()> {
        let mut reached: Vec<_> = reached.into_iter().filter(|&(at, _)| map.contains(at)).collect();
        reached.sort_unstable();
        reached.dedup_by_key(|&mut (point, _)| point);
        reached.sort_by_key(|&(_, cost)| cost);
        let waves: Vec<_> = reached.chunk_by(|a, b| a.1 == b.1).collect();
        let (mut map, mut step, mut count) = (map.clone(), 0, 0);

        self.captions("Step", "cell(s) reached");
        for waves in in_frames(&waves) {
            let front = || waves.iter().copied().flatten().map(|&(point, _)| point);
            count += front().count();
            self.frame(step, count, || Picture::grid(map.clone()).mark(Colour::White, front()))?;
            front().for_each(|point| map[point] = Colour::Blue);
            step += 1;
        }

        self.captions("Step", "cell(s) on the path");
        let mut shown = 0;
        for (step, stretch) in (step..).zip(in_frames(path)) {
            shown += stretch.len();
            let so_far = || path[..shown].iter().copied();
            self.frame(step, shown, || Picture::grid(map.clone()).mark(Colour::Gold, so_far()))?;
        }
        Ok(())
    }
}

fn in_frames<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    items.chunks(items.len().div_ceil(MOST_FRAMES_A_STAGE).max(1))
}
