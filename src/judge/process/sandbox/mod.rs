//! What somebody else's program may read and write. `README.md` says what is kept out, and how.

#[cfg_attr(
    all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64"),
        target_pointer_width = "64",
        target_endian = "little",
        not(any(posix, portable))
    ),
    path = "linux/mod.rs"
)]
#[cfg_attr(
    not(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64"),
        target_pointer_width = "64",
        target_endian = "little",
        not(any(posix, portable))
    )),
    path = "absent.rs"
)]
mod kernel;

use crate::fault::Fault;
use crate::printable::shown;
use crate::walk::{identity, or_here};
use kernel::Kernel;
use std::collections::BTreeSet;
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// The system has its programs and libraries in these folders of each prefix. The rest of `/usr`
/// stays closed, because containers often keep their work in `/usr/src`.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_FOLDERS: [&str; 8] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];

/// Of `/etc`, the kernel leaves open only what every user may read.
const OTHER_READABLE: [&str; 3] = ["/etc", "/dev/random", "/dev/urandom"];
const WRITABLE_DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];

/// Tools need these variables of the teacher to find their own parts.
const KEPT_VARIABLES: [&str; 3] = ["PATH", "HOME", "LD_LIBRARY_PATH"];
/// Without these, ccache would stop at its closed cache, and conda's Node.js at a closed file.
const FIXED_VARIABLES: [(&str, &str); 2] = [("CCACHE_DISABLE", "1"), ("OPENSSL_CONF", "/dev/null")];

/// What a tool, and the programs that it builds, may reach. It has no default, so that no new path
/// through the code can leave the sandbox out by mistake.
#[derive(Clone)]
pub enum Confinement {
    Sandbox(Sandbox),
    /// They have all the rights of the user.
    Trusted,
}

#[derive(Clone)]
pub struct Sandbox {
    kernel: Arc<Kernel>,
    /// Each path stands for a file, or for a folder with all that it holds.
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
    /// No folder that is opened for a tool may hold one of these.
    private: Arc<BTreeSet<PathBuf>>,
}

impl Sandbox {
    /// Makes a sandbox in which only the system can be read. It fails where there can be none.
    pub fn new() -> Result<Sandbox, Fault> {
        let kernel = Kernel::new().map_err(|cause| {
            Fault::general(format!(
                "students' programs need a sandbox, and there is none here: {cause}. For code that \
                 you trust, add --no-sandbox"
            ))
        })?;
        if kernel.is_on_a_drive_of_windows(&env::temp_dir()) {
            let reason = "the sandbox cannot use a temporary folder on a drive of Windows (9p); set \
                          TMPDIR to a folder of Linux, such as /tmp";
            return Err(Fault::new(env::temp_dir(), reason));
        }
        let writable = WRITABLE_DEVICES.map(PathBuf::from).to_vec();
        let mut sandbox = Sandbox {
            kernel: Arc::new(kernel),
            readable: Vec::new(),
            writable,
            private: Arc::default(),
        };
        for prefix in SYSTEM_PREFIXES {
            for folder in SYSTEM_FOLDERS {
                sandbox.let_read_shared(&Path::new(prefix).join(folder));
            }
        }
        for path in OTHER_READABLE {
            sandbox.let_read_shared(path.as_ref());
        }
        Ok(sandbox)
    }

    /// Makes sure that no program can read these paths, or the temporary folder. For a path that
    /// does not exist yet, the nearest folder above it counts.
    pub fn keep_private(&mut self, paths: &[&Path]) -> Result<(), Fault> {
        let mut private = BTreeSet::from([identity(&env::temp_dir())]);
        for path in paths {
            let mut places = path.ancestors().map(or_here);
            private.extend(places.find_map(|place| place.canonicalize().ok()));
        }
        self.private = Arc::new(private);
        self.require_privacy()
    }

    /// Opens the files and folders of a tool. The home folder is never opened as a whole.
    pub fn let_read_installation(&mut self, paths: &[PathBuf]) -> Result<(), Fault> {
        let home = PathBuf::from(env::var_os("HOME").unwrap_or("/".into()));
        let personal = ["", ".local", ".local/share"].map(|folder| identity(&home.join(folder)));
        for path in paths {
            let real_path = identity(path);
            if !personal.iter().any(|folder| folder.starts_with(&real_path)) {
                self.let_read_shared(path);
            }
        }
        self.require_privacy()
    }

    /// Opens one of the student's own files or folders.
    pub fn let_read(&mut self, path: &Path) {
        self.readable.push(path.into());
    }

    pub fn let_write(&mut self, folder: &Path) {
        self.writable.push(folder.into());
    }

    /// Each path costs time at every start, so one that adds nothing is left out.
    fn let_read_shared(&mut self, path: &Path) {
        let Ok(real_path) = path.canonicalize() else { return };
        if !self.readable.iter().any(|open| real_path.starts_with(open)) {
            self.readable.retain(|open| !open.starts_with(&real_path));
            self.kernel.keep_rules_alive(&real_path);
            self.readable.push(real_path);
        }
    }

    fn require_privacy(&self) -> Result<(), Fault> {
        for open in &self.readable {
            if let Some(path) = self.private.iter().find(|path| path.starts_with(open)) {
                let reason = format!(
                    "it lies in {}, which students' programs may read; use a place outside it",
                    shown(open)
                );
                return Err(Fault::new(path, reason));
            }
        }
        Ok(())
    }

    /// Has the command start in the sandbox, in an empty `folder` where it may write. It clears the
    /// command's variables, so set those afterwards.
    pub fn confine(
        mut self,
        command: &mut Command,
        folder: &Path,
        stdin: Option<&File>,
    ) -> Result<(), Fault> {
        command.current_dir(folder).env_clear().env("TMPDIR", folder).envs(FIXED_VARIABLES);
        for variable in KEPT_VARIABLES {
            if let Some(value) = env::var_os(variable) {
                command.env(variable, value);
            }
        }
        self.let_write(folder);
        let confined = self.kernel.confine(command, &self.readable, &self.writable, stdin);
        confined.map_err(|error| Fault::general(format!("cannot make a sandbox: {error}")))
    }
}
