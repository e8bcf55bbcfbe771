//! Blizzards and reachable squares as bits, in strips 64 columns wide with a word for each row.
//!
//! No blizzard is ever moved. Each kind is stored twice over along its way, and a minute's weather
//! is a window on that.

use advent_grid::{Grid, Point};
use advent_kernels::simd::{self, *};

const STRIP: usize = 64;
const LANES: usize = 8;

/// A set of squares, with empty words all round it and enough below to fill a vector.
#[derive(Clone, PartialEq)]
pub struct Squares {
    words: Vec<u64>,
    stride: usize,
}

impl Squares {
    fn empty(width: usize, height: usize) -> Self {
        let stride = height + LANES + 1;
        Self { words: vec![0; (width.div_ceil(STRIP) + 2) * stride], stride }
    }

    /// The squares that a step works on, padding included.
    pub fn capacity(&self) -> usize {
        (self.words.len() - 2 * self.stride) * STRIP
    }

    fn index(&self, strip: usize, y: usize) -> usize {
        (strip + 1) * self.stride + y + 1
    }

    pub fn contains(&self, at: Point) -> bool {
        self.words[self.index(at.x as usize / STRIP, at.y as usize)] >> (at.x as usize % STRIP) & 1
            == 1
    }

    /// Adds up to 64 squares of a row, from column `x` on.
    fn add(&mut self, x: usize, y: usize, bits: u64) {
        let (index, bits) = (self.index(x / STRIP, y), u128::from(bits) << (x % STRIP));
        self.words[index] |= bits as u64;
        self.words[index + self.stride] |= (bits >> STRIP) as u64;
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, index: usize) -> u64x8<S> {
        u64x8::from_slice(simd, &self.words[index..][..LANES])
    }

    /// A vector of rows from `y` on, and 64 columns from `x` on.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, x: usize, y: usize) -> u64x8<S> {
        let (index, shift) = (self.index(x / STRIP, y), (x % STRIP) as u32);
        self.load(simd, index) >> shift | self.load(simd, index + self.stride) << 1 << (63 - shift)
    }
}

pub struct Weather {
    width: usize,
    height: usize,
    ground: Squares,
    /// Those that blow left, right, up and down.
    blizzards: [Squares; 4],
}

impl Weather {
    pub fn new(map: &Grid<u8>) -> Self {
        let (width, height) = (map.width(), map.height());
        let mut ground = Squares::empty(width, height);
        let mut blizzards = [(2, 1), (2, 1), (1, 2), (1, 2)]
            .map(|(across, down)| Squares::empty(across * width + STRIP, down * height));
        for (y, row) in map.rows().enumerate() {
            for (squares, x) in row.chunks(STRIP).zip((0..).step_by(STRIP)) {
                ground.add(x, y, u64::MAX >> (STRIP - squares.len()));
                let mut padded = [0; STRIP];
                padded[..squares.len()].copy_from_slice(squares);
                let copies =
                    [(b'<', width, 0), (b'>', width, 0), (b'^', 0, height), (b'v', 0, height)];
                for (kind, (arrow, across, down)) in blizzards.iter_mut().zip(copies) {
                    let bits = dispatch!(simd::level(), simd => {
                        u8x64::from_slice(simd, &padded).simd_eq(arrow).to_bitmask()
                    });
                    kind.add(x, y, bits);
                    kind.add(x + across, y + down, bits);
                }
            }
        }
        Self { width, height, ground, blizzards }
    }

    pub fn nowhere(&self) -> Squares {
        Squares::empty(self.width, self.height)
    }

    /// Sets `next` to the squares that are clear at `minute`, and are `doorstep` or within a step
    /// of `reached`.
    pub fn spread(&self, reached: &Squares, doorstep: Point, minute: usize, next: &mut Squares) {
        dispatch!(simd::level(), simd => self.spread_with(simd, reached, doorstep, minute, next));
    }

    #[inline(always)]
    fn spread_with<S: Simd>(
        &self,
        simd: S,
        reached: &Squares,
        doorstep: Point,
        minute: usize,
        next: &mut Squares,
    ) {
        let (across, along) = (minute % self.width, minute % self.height);
        let [left, right, up, down] = &self.blizzards;
        let (door_x, door_y) = (doorstep.x as usize, doorstep.y as usize);
        let door =
            u64x8::from_fn(simd, |lane| u64::from(lane == door_y % LANES) << (door_x % STRIP));
        for strip in 0..self.width.div_ceil(STRIP) {
            for y in (0..self.height).step_by(LANES) {
                let at = reached.index(strip, y);
                let here = reached.load(simd, at);
                let mut near = here | here << 1 | here >> 1;
                near |= reached.load(simd, at - 1) | reached.load(simd, at + 1);
                near |= reached.load(simd, at - reached.stride) >> 63
                    | reached.load(simd, at + reached.stride) << 63;
                if (strip, y / LANES) == (door_x / STRIP, door_y / LANES) {
                    near |= door;
                }
                let x = strip * STRIP;
                let blown = left.window(simd, x + across, y)
                    | right.window(simd, x + self.width - across, y)
                    | up.load(simd, up.index(strip, y + along))
                    | down.load(simd, down.index(strip, y + self.height - along));
                (near & self.ground.load(simd, at) & !blown)
                    .store_slice(&mut next.words[at..][..LANES]);
            }
        }
    }
}
