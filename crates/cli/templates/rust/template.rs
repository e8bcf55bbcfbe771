//! <https://adventofcode.com/{{year}}/day/{{day}}>

fn part1(_input: &str) -> Option<i64> {
    None
}
{{if_part2}}
fn part2(_input: &str) -> Option<i64> {
    None
}
{{end}}
fn main() -> std::io::Result<()> {
    let input = std::io::read_to_string(std::io::stdin())?;
    report(1, part1(&input));{{if_part2}}
    report(2, part2(&input));{{end}}
    Ok(())
}

fn report(part: u8, answer: Option<impl std::fmt::Display>) {
    match answer {
        Some(answer) => println!("Part {part}: {answer}"),
        None => println!("Part {part}: unsolved"),
    }
}
