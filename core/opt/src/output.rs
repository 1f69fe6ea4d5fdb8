//! Where the output goes. A file is replaced only when all of the new one is written.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub struct Output {
    name: String,
    target: Target,
}

enum Target {
    Standard(io::Stdout),
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Stream(File),
    Replacement {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Output {
    pub fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self { name: "standard output".to_owned(), target: Target::Standard(io::stdout()) });
        }
        let name = format!("'{}'", path.display());
        let target = Target::open(path).map_err(|error| failed(&name, error))?;
        Ok(Self { name, target })
    }

    /// Puts the new file in place. Without this call the old one stays.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        match self.target {
            Target::Replacement { draft, path } => {
                draft.persist(path).map(drop).map_err(|it| failed(&self.name, it.error))
            }
            _ => Ok(()),
        }
    }

    fn stream(&mut self) -> &mut dyn Write {
        match &mut self.target {
            Target::Standard(stream) => stream,
            Target::Stream(file) => file,
            Target::Replacement { draft, .. } => draft.as_file_mut(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream().write(bytes).map_err(|error| failed(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush().map_err(|error| failed(&self.name, error))
    }
}

fn failed(name: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {name}: {error}"))
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening the old file, without emptying it, also checks that it may be written.
        let old = match OpenOptions::new().append(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let metadata = old.as_ref().map(File::metadata).transpose()?;
        let destination = follow_links(path).filter(|_| metadata.as_ref().is_none_or(fs::Metadata::is_file));
        let path = match (destination, old) {
            (Some(destination), _) => destination,
            (None, Some(stream)) => return Ok(Self::Stream(stream)),
            (None, None) => return Err(io::ErrorKind::NotFound.into()),
        };
        let folder = path.parent().unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new().prefix(".ferrule-opt").make_in(folder, |draft| File::create_new(draft))?;
        if let Some(metadata) = metadata {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Self::Replacement { draft, path })
    }
}

/// The file that `path` leads to, which need not exist; `None` if it leads to an open descriptor.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        let Ok(next) = fs::read_link(&path) else { break };
        path.pop();
        path.push(next);
    }
    Some(path)
}
