//! The box is one long row of cubes, in which a step off one side comes in at another. That does no
//! harm, since its outer layer is all water.

use std::mem;

use advent_grid::Point3;

use crate::Droplet;

#[derive(Clone, Copy, PartialEq)]
enum Cube {
    Air,
    Lava,
    Water,
}

pub struct Packed {
    cubes: Vec<Cube>,
    lava: Vec<usize>,
    /// From a cube to its six neighbours.
    steps: [isize; 6],
}

pub fn packed(droplet: &Droplet) -> &Packed {
    droplet.packed.get_or_init(|| {
        let low = droplet.tank.min();
        let sides = droplet.tank.max() - low + Point3::new(1, 1, 1);
        let (row, layer) = (sides.x, sides.x * sides.y);
        let mut cubes = vec![Cube::Air; (layer * sides.z) as usize];
        let place = |at: Point3| (at.x + at.y * row + at.z * layer) as usize;
        let places = droplet.lava.iter().map(|&at| place(at - low));
        let lava =
            places.filter(|&at| mem::replace(&mut cubes[at], Cube::Lava) == Cube::Air).collect();
        Packed { cubes, lava, steps: [layer, -layer, row, -row, 1, -1].map(|step| step as isize) }
    })
}

impl Packed {
    fn faces_touching(&self, cubes: &[Cube], kind: Cube) -> usize {
        let touches = |at: usize, step| cubes[at.wrapping_add_signed(step)] == kind;
        let faces = |&at: &usize| self.steps.iter().filter(|&&step| touches(at, step)).count();
        self.lava.iter().map(faces).sum()
    }

    pub fn open_faces(&self) -> usize {
        self.faces_touching(&self.cubes, Cube::Air)
    }

    pub fn wet_faces(&self) -> usize {
        let (mut cubes, mut front) = (self.cubes.clone(), vec![0_usize]);
        while let Some(at) = front.pop() {
            for next in self.steps.map(|step| at.wrapping_add_signed(step)) {
                if let Some(cube @ Cube::Air) = cubes.get_mut(next) {
                    *cube = Cube::Water;
                    front.push(next);
                }
            }
        }
        self.faces_touching(&cubes, Cube::Water)
    }
}
