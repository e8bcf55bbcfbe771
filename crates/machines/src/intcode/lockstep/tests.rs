use super::*;
use crate::intcode::assembler::assemble;

fn program(source: &str) -> Machine {
    assemble(source).unwrap().parse().unwrap()
}

#[test]
fn runs_that_part_ways_agree_with_a_machine_each() {
    // The second input is read, and the first is read again, only after the runs have split.
    let program = program(
        "in $x; mul $x 1 $n; again: jlt $n 1 done; add $n -3 $n; add $sum $n $sum; jmp again
         done: in $y; eq $y $x $same; mul $sum $y $sum; add $sum $same $sum; out $sum; halt",
    );
    let (xs, ys): (Vec<i32>, Vec<i32>) = (0..200).map(|n| (n * 7 % 23 - 4, n % 9 - 2)).unzip();
    let alone = |(&x, &y)| program.clone().finish(&[x, y].map(i64::from)).unwrap()[0] as i32;
    assert_eq!(answers(&program, &[&xs, &ys]), Some(xs.iter().zip(&ys).map(alone).collect()));
}

#[test]
fn anything_unusual_is_left_to_a_machine() {
    let overflow = program("in $x; mul $x $x $x; out $x; halt");
    assert_eq!(answers(&overflow, &[&[3, 4]]), Some(vec![9, 16]));
    assert_eq!(answers(&overflow, &[&[3, 1 << 20]]), None);
    // An input as an address and as an opcode, two outputs, none, and no end.
    for text in ["3,3,4,0,99", "3,2,0,0,99", "104,1,104,2,99", "99", "1105,1,0"] {
        assert_eq!(answers(&text.parse().unwrap(), &[&[4, 104]]), None);
    }
}

#[test]
fn replies_go_on_from_each_other() {
    let adder = program("in $x; out $x; in $y; add $x $y $x; out $x; halt");
    let mut runs = Lockstep::new(&adder, 2).unwrap();
    assert_eq!((runs.reply([1, 2].into()), runs.is_halted()), (Some([1, 2].into()), false));
    assert_eq!((runs.reply([10, 20].into()), runs.is_halted()), (Some([11, 22].into()), true));
}

#[test]
fn arithmetic_is_exact_or_gives_up() {
    let edges = [i32::MIN, i32::MIN + 1, -(1 << 16), -2, -1, 0, 1, 2, 1 << 15, 46_341, i32::MAX];
    for operation in ["add", "mul", "lt", "eq"] {
        for (x, y) in edges.into_iter().flat_map(|x| edges.map(|y| (x, y))) {
            for operands in ["$x $y".into(), format!("$x {y}"), format!("{x} $y")] {
                let program =
                    program(&format!("in $x; in $y; {operation} {operands} $x; out $x; halt"));
                let alone = program.clone().finish(&[x, y].map(i64::from)).unwrap()[0];
                match answers(&program, &[&[x; 9], &[y; 9]]) {
                    Some(all) => assert!(all.into_iter().map(i64::from).eq([alone; 9])),
                    None => assert!(alone.abs() > 1 << 30),
                }
            }
        }
    }
}
