//! Messages with a place, and the handlers that receive them.

use std::fmt;
use std::sync::Arc;

use crate::{Attribute, Context, Location};

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The work failed.
    Error,
    /// The work went on, but may not be what was meant.
    Warning,
    /// More about another diagnostic.
    Note,
    /// For information.
    Remark,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
            Self::Remark => "remark",
        })
    }
}

/// A position in a file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file's name.
    pub file: String,
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

/// A message about the IR. It shows as `file:line:column: error: cause`.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    message: String,
    place: Option<Place>,
    location: Option<DetachedLocation>,
    excerpt: Option<String>,
    /// The op that it is about, until the verifier has shown that.
    pub(crate) subject: Option<crate::OpId>,
    notes: Vec<Diagnostic>,
}

/// Names a location without borrowing its context.
#[derive(Clone, Debug)]
struct DetachedLocation {
    context: u64,
    serial: u32,
    /// Shown when the location has no file.
    label: String,
}

impl Diagnostic {
    /// A diagnostic with no place.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity, message, place: None, location: None, excerpt: None, subject: None, notes: Vec::new() }
    }

    /// The same diagnostic at `location`.
    pub fn at(mut self, location: Location<'_>) -> Self {
        self.set_location(location);
        self
    }

    /// The same diagnostic at a position in a file that is not IR.
    pub fn at_place(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    pub(crate) fn set_location(&mut self, location: Location<'_>) {
        self.place = location.first_file().map(|file| Place {
            file: file.file().to_string_lossy().into_owned(),
            line: file.start().0,
            column: file.start().1,
        });
        self.location = Some(DetachedLocation {
            context: location.context().number(),
            serial: location.serial(),
            label: if self.place.is_some() { String::new() } else { location.to_string() },
        });
    }

    pub(crate) fn has_place(&self) -> bool {
        self.place.is_some() || self.location.is_some()
    }

    /// How serious it is.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file position, if there is one.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// The location, if the diagnostic has one and it belongs to `context`.
    pub fn location<'c>(&self, context: &'c Context) -> Option<Location<'c>> {
        let location = self.location.as_ref().filter(|it| it.context == context.number())?;
        Location::from_attribute(Attribute::from_serial(context, location.serial)?).ok()
    }

    /// The notes that explain it.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// The notes, for adding source lines.
    pub(crate) fn notes_mut(&mut self) -> &mut [Diagnostic] {
        &mut self.notes
    }

    /// Adds a note. The note's own notes follow it, so notes never nest.
    pub fn add_note(&mut self, mut note: Diagnostic) {
        let nested = std::mem::take(&mut note.notes);
        self.notes.push(note);
        self.notes.extend(nested);
    }

    /// Adds a note before the others.
    pub(crate) fn insert_note(&mut self, note: Diagnostic) {
        self.notes.insert(0, note);
    }

    /// Sets the lines shown under the message: the source line and its caret.
    pub(crate) fn set_excerpt(&mut self, excerpt: String) {
        self.excerpt = Some(excerpt);
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.place, &self.location) {
            (Some(place), _) => write!(f, "{}:{}:{}: ", place.file, place.line, place.column)?,
            (None, Some(location)) => write!(f, "{}: ", location.label)?,
            (None, None) => {}
        }
        write!(f, "{}: {}", self.severity, self.message)?;
        if let Some(excerpt) = &self.excerpt {
            write!(f, "\n{excerpt}")?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

type Handler = Arc<dyn Fn(&Context, &Diagnostic) -> bool + Send + Sync>;

/// Names an attached diagnostic handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HandlerId(u64);

impl HandlerId {
    /// One word, for a host to keep.
    #[doc(hidden)]
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// Undoes [`HandlerId::to_bits`].
    #[doc(hidden)]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

#[derive(Default)]
pub(crate) struct Handlers {
    attached: Vec<(HandlerId, Handler)>,
    issued: u64,
}

impl Context {
    /// Attaches a handler for [`Context::emit`]. It returns whether it dealt with the diagnostic.
    pub fn attach_diagnostic_handler(
        &self,
        handler: impl Fn(&Context, &Diagnostic) -> bool + Send + Sync + 'static,
    ) -> HandlerId {
        let mut handlers = self.state().handlers.lock();
        handlers.issued += 1;
        let id = HandlerId(handlers.issued);
        handlers.attached.push((id, Arc::new(handler)));
        id
    }

    /// Detaches a handler, and tells whether it was attached.
    pub fn detach_diagnostic_handler(&self, id: HandlerId) -> bool {
        let mut handlers = self.state().handlers.lock();
        let position = handlers.attached.iter().position(|(attached, _)| *attached == id);
        let removed = position.map(|position| handlers.attached.remove(position));
        // The handler's destructor may call back into the context.
        drop(handlers);
        removed.is_some()
    }

    /// Offers a diagnostic to the handlers, newest first, and tells whether one dealt with it.
    ///
    /// Failures are returned as errors and do not come this way unless the caller sends them.
    pub fn emit(&self, diagnostic: &Diagnostic) -> bool {
        let handlers = self.state().handlers.lock().attached.clone();
        handlers.iter().rev().any(|(_, handler)| handler(self, diagnostic))
    }
}
