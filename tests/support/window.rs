//! A program in a pseudo-terminal. Every wait is for something that the program writes.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::Home;

/// A program that is still there after this long is killed, which fails the wait for it.
const PATIENCE: Duration = Duration::from_secs(90);
pub const CTRL_C: &str = "\x03";

pub struct Window {
    /// `None` once it has vanished.
    terminal: Option<Terminal>,
    child: Box<dyn Child + Send + Sync>,
    /// All that the program has written.
    output: Vec<u8>,
    parser: vt100::Parser,
    parsed: usize,
    first_modes: String,
    _watchdog: Sender<()>,
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    /// Taken with the first key, since it types an end of input when it is dropped.
    writer: Option<Box<dyn Write + Send>>,
}

impl Home {
    pub fn open(&self, arguments: &str) -> Window {
        Window::new(&self.parlor(arguments), true)
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap_or(NonZeroU16::MIN)
}

impl Window {
    /// It is 80x24. Only a controlling terminal sends signals.
    pub fn new(command: &Command, is_controlling: bool) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env_clear();
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap()));
        builder.cwd(command.get_current_dir().unwrap());
        builder.set_controlling_tty(is_controlling);
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios().unwrap());
        let reader = pair.master.try_clone_reader().unwrap();
        let parser = vt100::Parser::new(side(24), side(80), 0);
        let child = pair.slave.spawn_command(builder).unwrap();
        let (watchdog, dismissed) = mpsc::channel();
        let pid = Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
        thread::spawn(move || {
            if dismissed.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                kill_process(pid, Signal::KILL).ok();
            }
        });
        let terminal = Some(Terminal { master: pair.master, reader, writer: None });
        Self {
            terminal,
            child,
            output: Vec::new(),
            parser,
            parsed: 0,
            first_modes,
            _watchdog: watchdog,
        }
    }

    pub fn pid(&self) -> i32 {
        self.child.process_id().unwrap() as i32
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.pid()).unwrap(), signal).unwrap();
    }

    /// Signals the job that has the terminal.
    pub fn signal_job(&mut self, signal: Signal) {
        let leader = self.terminal().master.process_group_leader().unwrap();
        kill_process(Pid::from_raw(leader).unwrap(), signal).unwrap();
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        let Terminal { master, writer, .. } = self.terminal();
        let writer = writer.get_or_insert_with(|| master.take_writer().unwrap());
        writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen();
        self.parser.set_size(side(rows), side(cols));
        self.terminal().master.resize(size(cols, rows)).unwrap();
        self
    }

    /// Closes our end, as when a connection drops.
    pub fn vanish(&mut self) -> ExitStatus {
        self.terminal = None;
        self.child.wait().unwrap()
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        self.parser.process(&self.output[self.parsed..]);
        self.parsed = self.output.len();
        self.parser.screen()
    }

    /// Blanks at the ends of rows are left out, since they depend on what was drawn before.
    pub fn text(&mut self) -> String {
        let rows: Vec<String> = self.screen().rows(0, u16::MAX).collect();
        rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    /// Reads until the output ends with a whole frame.
    #[track_caller]
    pub fn frame(&mut self) -> &mut Self {
        self.more("a frame");
        while !self.ends_with_frame() {
            self.more("the rest of a frame");
        }
        self
    }

    /// Waits for a whole frame, or a shell's screen, that passes the test.
    #[track_caller]
    pub fn until(&mut self, what: &str, test: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !(test(self.screen())
            && (self.ends_with_frame() || !self.screen().alternate_screen()))
        {
            self.more(what);
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Reads all that is left, and waits for the program to end.
    pub fn end(&mut self) -> ExitStatus {
        while self.read() {}
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn quit(&mut self) {
        let status = self.send(CTRL_C).end();
        assert!(status.success(), "{status}:\n{}", self.text());
        self.assert_restored();
    }

    #[track_caller]
    pub fn assert_restored(&mut self) {
        let modes = format!("{:?}", self.terminal().master.get_termios().unwrap());
        assert_eq!(modes, self.first_modes);
        let screen = self.screen();
        let leftovers = [
            ("the alternate screen", screen.alternate_screen()),
            ("a hidden cursor", screen.hide_cursor()),
            ("bracketed paste", screen.bracketed_paste()),
            ("the mouse", screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None),
            ("a style", screen.attributes_formatted() != "\x1b[m"),
        ];
        for (what, is_left) in leftovers {
            assert!(!is_left, "the shell is left with {what}");
        }
    }

    fn terminal(&mut self) -> &mut Terminal {
        self.terminal.as_mut().unwrap()
    }

    fn read(&mut self) -> bool {
        let mut bytes = [0; 8192];
        let count = self.terminal().reader.read(&mut bytes).unwrap();
        self.output.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    fn more(&mut self, what: &str) {
        assert!(self.read(), "the program ended without showing {what:?}:\n{}", self.text());
    }

    /// A frame closes by resetting the style, and then hiding or placing the cursor.
    fn ends_with_frame(&self) -> bool {
        let tail = String::from_utf8_lossy(&self.output[self.output.len().saturating_sub(24)..]);
        tail.rsplit_once("\x1b[0m").is_some_and(|(_, cursor)| {
            cursor == "\x1b[?25l" || (cursor.starts_with("\x1b[?25h") && cursor.ends_with('H'))
        })
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            self.child.wait().ok();
        }
    }
}
