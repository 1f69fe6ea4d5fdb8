//! Where the output goes, and what a failure leaves.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::{output, program, run};

const EMPTY: &str = "module {\n}\n\n";

#[test]
fn a_file_is_replaced_only_by_a_run_that_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("größe.mlir");
    let name = path.to_str().unwrap();
    fs::write(&path, "// old").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();

    assert_eq!(run(&["-o", name, "--split-input-file"], "module {}\n// -----\n~").code, 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), "// old");
    output(&[name, "-o", name], "");
    assert_eq!(fs::read_to_string(&path).unwrap(), EMPTY);
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.mlir");
    fs::write(&path, "// old").unwrap();
    // With no room for files, every write fails as on a full disk.
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" /dev/null -o \"$1\"";
    let outcome = Command::new("sh").args(["-c", script]).arg(program().get_program()).arg(&path).output().unwrap();
    assert_eq!(outcome.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&outcome.stderr).contains("cannot write to"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "// old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_link_is_followed_and_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    symlink("target", &link).unwrap();
    output(&["-o", link.to_str().unwrap()], "");
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(folder.path().join("target")).unwrap(), EMPTY);
}

#[test]
fn devices_are_written_in_place() {
    assert_eq!(output(&["-o", "/dev/null"], ""), "");
    assert_eq!(output(&["-o", "/dev/stdout"], ""), EMPTY);
    let outcome = run(&["-o", "no/such/folder"], "");
    assert!(outcome.code == 1 && outcome.stderr.contains("cannot write to 'no/such/folder'"), "{}", outcome.stderr);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = program().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let outcome = child.wait_with_output().unwrap();
    assert_eq!((outcome.status.code(), &*outcome.stderr), (Some(1), &[][..]));
}
