//! An adventure of our own: a tree of rooms, eight items that weigh powers of two, and five traps.
//! It keeps only the names and headings that solvers know the real game by.

use std::fmt::Write;

use advent_machines::intcode::assembler::{assemble, text};
use advent_puzzle::Rng;

const DOORS: [&str; 4] = ["north", "east", "south", "west"];
const ROOMS: [&str; 19] = [
    "Hull Breach",
    "Attic",
    "Bakery",
    "Boot Room",
    "Cellar",
    "Chart Room",
    "Dairy",
    "Forge",
    "Gallery",
    "Greenhouse",
    "Laundry",
    "Library",
    "Loft",
    "Pantry",
    "Post Room",
    "Sauna",
    "Tool Shed",
    "Workshop",
    "Security Checkpoint",
];
const GOODS: [&str; 8] =
    ["bell", "tin drum", "kite", "lantern", "mitten", "plum pudding", "skate", "yo-yo"];
const TRAPS: [(&str, Effect); 5] = [
    ("escape pod", Effect::Ends),
    ("molten lava", Effect::Ends),
    ("photons", Effect::Ends),
    ("infinite loop", Effect::Babbles),
    ("giant electromagnet", Effect::Sticks),
];

/// What taking an item does.
#[derive(Clone, Copy)]
pub enum Effect {
    Weighs(u32),
    Ends,
    Babbles,
    Sticks,
}

/// The droid starts in the first room, and the floor is behind the last room's spare door.
pub struct Adventure {
    /// The room behind each door of each room.
    pub exits: Vec<[Option<usize>; 4]>,
    pub items: Vec<(&'static str, Effect, usize)>,
    pub weight: u32,
    pub password: u32,
}

/// The program knows a command by this number.
fn hash(command: &str) -> i64 {
    command.bytes().fold(0, |hash, byte| 3 * hash + i64::from(byte))
}

/// Statements that print `words`.
fn say(words: &str, code: &mut String) {
    let label = code.len();
    _ = writeln!(code, "mov text{label} $text; call say; jmp past{label}");
    _ = writeln!(code, "text{label}: {}; past{label}:", text(words));
}

impl Adventure {
    /// The code that describes each room, and that which takes the droid out of it.
    fn rooms(&self, code: &mut String) {
        let last = self.exits.len() - 1;
        for (room, exits) in self.exits.iter().enumerate() {
            let mut targets = exits.map(|exit| exit.map(|to| format!("room{to}")));
            if let Some(spare) = targets.iter_mut().find(|to| room == last && to.is_none()) {
                *spare = Some("floor".into());
            }
            let open = || DOORS.iter().zip(&targets).filter_map(|(d, to)| Some((d, to.as_ref()?)));
            let name = ROOMS[if room == last { ROOMS.len() - 1 } else { room }];
            let ways = open().fold(String::new(), |ways, (door, _)| ways + "- " + door + "\n");
            _ = writeln!(code, "room{room}: mov {room} $room; mov doors{room} $doors");
            say(&format!("\n\n\n== {name} ==\nIt is cold.\n\nDoors here lead:\n{ways}"), code);
            _ = writeln!(code, "jmp list; doors{room}:");
            open().for_each(|(door, to)| _ = writeln!(code, "jeq $hash {} {to}", hash(door)));
            *code += "jmp puzzled\n";
        }
    }

    /// The code that lists the items in a room, and that which takes and drops them.
    fn items(&self, code: &mut String) {
        *code += "list: mov 0 $listed\n";
        for (item, (name, _, _)) in self.items.iter().enumerate() {
            _ = writeln!(code, "jne [place{item}] $room absent{item}; jnz $listed entry{item}");
            say("\nItems here:\n", code);
            _ = writeln!(code, "entry{item}: inc $listed");
            say(&format!("- {name}\n"), code);
            _ = writeln!(code, "absent{item}:");
        }
        *code += "prompt:\n";
        say("\nCommand?\n", code);
        *code +=
            "mov 0 $hash; read: in $c; jeq $c 10 obey; mul $hash 3 $hash; add $hash $c $hash\n";
        *code += "jmp read; obey: jnz $stuck puzzled\n";
        for (item, &(name, effect, room)) in self.items.iter().enumerate() {
            let (weight, then) = match effect {
                Effect::Weighs(weight) => (i64::from(weight), "jmp prompt".into()),
                Effect::Ends => (0, "halt".into()),
                Effect::Babbles => (0, format!("jmp take{item}")),
                Effect::Sticks => (0, "inc $stuck; jmp prompt".into()),
            };
            for (verb, from, to, change) in
                [("take", "$room", "-1", weight), ("drop", "-1", "$room", -weight)]
            {
                let (command, skip) = (hash(&format!("{verb} {name}")), format!("no{verb}{item}"));
                _ = writeln!(code, "jne $hash {command} {skip}; jne [place{item}] {from} puzzled");
                _ = writeln!(
                    code,
                    "mov {to} [place{item}]; add $load {change} $load; {verb}{item}:"
                );
                say(&format!("\nYou {verb} the {name}.\n"), code);
                _ = writeln!(code, "{then}");
                if verb == "take" {
                    _ = writeln!(code, "place{item}: data {room}");
                }
                _ = writeln!(code, "{skip}:");
            }
        }
        *code += "jmp $doors; puzzled:\n";
        say("\nNothing happens.\n", code);
        *code += "jmp prompt\n";
    }

    pub fn program(&self) -> String {
        let (mut code, Self { weight, password, .. }) = (String::new(), self);
        self.rooms(&mut code);
        self.items(&mut code);
        code += "say: print $text; ret say; floor:\n";
        say("\n\n\n== Pressure-Sensitive Floor ==\nIt creaks.\n\n", &mut code);
        _ = writeln!(code, "jlt $load {weight} heavier; jlt {weight} $load lighter");
        say(&format!("\"Get in by typing {password} on the keypad.\"\n"), &mut code);
        code += "halt\n";
        for others in ["heavier", "lighter"] {
            _ = writeln!(code, "{others}:");
            say(&format!("\"Alert! Our droids are {others} than you!\" Back you go.\n"), &mut code);
            _ = writeln!(code, "jmp room{}", self.exits.len() - 1);
        }
        assemble(&code).expect("the source is sound")
    }
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut exits = vec![[None; 4]];
    while exits.len() < ROOMS.len() {
        let (from, door, to) = (rng.usize(..exits.len()), rng.usize(..4), exits.len());
        if exits[from][door].is_none() {
            exits.push([None; 4]);
            (exits[from][door], exits[to][(door + 2) % 4]) = (Some(to), Some(from));
        }
    }
    let mut rooms: Vec<_> = (1..ROOMS.len() - 1).collect();
    let mut powers: Vec<_> = (0..30).collect();
    rng.shuffle(&mut rooms);
    rng.shuffle(&mut powers);
    let goods = GOODS.iter().zip(&powers).map(|(&name, power)| (name, Effect::Weighs(1 << power)));
    let items = goods.chain(TRAPS).zip(rooms).map(|((name, effect), room)| (name, effect, room));
    let needed = rng.choose_multiple(&powers[..GOODS.len()], 4);
    let weight = needed.into_iter().map(|power| 1 << power).sum();
    Adventure { exits, items: items.collect(), weight, password: weight }.program()
}
