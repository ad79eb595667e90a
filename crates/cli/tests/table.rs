//! The `table` command, run as a script would run it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
#[cfg(target_os = "linux")]
fn json_is_written_as_it_is_rolled() {
    // All hundred million rolls would need several times this cap.
    let script = r#"ulimit -v 300000 && exec "$0" table - --roll 100000 --seed a --format json"#;
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_lootwright")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut program = command.spawn().unwrap();
    program.stdin.take().unwrap().write_all("# a\nb\n".repeat(1000).as_bytes()).unwrap();
    let lines = BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.filter(|line| line.trim() == r#""b","#).take(150_000).count(), 150_000);
    assert!(program.wait().unwrap().success(), "a reader that has seen enough is no fault");
}
