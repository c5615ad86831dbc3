//! The system's own dynamic loader.

use std::ffi::{CStr, CString, c_void};

use crate::ffi::Exports;

/// A library that was built for this system.
pub struct SystemLibrary(*mut c_void);

impl SystemLibrary {
    pub fn open(path: &str) -> Self {
        let path = CString::new(path).expect("a path has no NUL");
        // SAFETY: the path is a C string, and so is what `dlerror` gives after a failure.
        unsafe {
            let handle = libc::dlopen(path.as_ptr(), libc::RTLD_NOW | libc::RTLD_GLOBAL);
            assert!(!handle.is_null(), "{:?}", CStr::from_ptr(libc::dlerror()));
            Self(handle)
        }
    }
}

impl Exports for SystemLibrary {
    fn find(&self, name: &str) -> Option<usize> {
        lookup(self.0, name)
    }
}

/// The address of a symbol. `scope` is a handle from `dlopen`, `RTLD_DEFAULT` or `RTLD_NEXT`.
pub fn lookup(scope: *mut c_void, name: &str) -> Option<usize> {
    let name = CString::new(name).ok()?;
    // SAFETY: the name is a C string, and no library is ever closed.
    let address = unsafe { libc::dlsym(scope, name.as_ptr()) };
    if address.is_null() { None } else { Some(address as usize) }
}
