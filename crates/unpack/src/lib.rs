//! Unpacks one file of the page's wasm as it arrives. `web/unpack.js` makes an instance for each file.
//!
//! It has no standard library because every first visit waits for it.

#![cfg(target_arch = "wasm32")]
#![no_std]

extern crate alloc;

mod format;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32;
use core::{ptr, slice};
use lzma_rust2::{Action, LzmaStream, Status};

use format::{LITERAL_CONTEXT, POSITION_BITS, WINDOW};

const PAGE: usize = 1 << 16;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Takes the next unpacked bytes.
    fn emit(start: *const u8, length: usize);
}

/// Room for the caller to write `length` bytes in.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    Vec::with_capacity(length).leak().as_mut_ptr()
}

/// Begins a file that may refer to the `length` bytes at `known`.
///
/// # Safety
/// The caller has written those bytes in room from [`reserve`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn begin(known: *const u8, length: usize) -> Option<Box<LzmaStream>> {
    let known = (length > 0).then(|| unsafe { slice::from_raw_parts(known, length) });
    LzmaStream::new(u64::MAX, LITERAL_CONTEXT, POSITION_BITS, POSITION_BITS, WINDOW, known).ok().map(Box::new)
}

/// Unpacks the next `length` bytes, or with none, ends the file. False if the file is damaged or cut short.
///
/// # Safety
/// The caller has written those bytes at `start`, in room from [`reserve`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn feed(stream: &mut LzmaStream, start: *const u8, length: usize) -> bool {
    let mut input = unsafe { slice::from_raw_parts(start, length) };
    let action = if length == 0 { Action::Finish } else { Action::Run };
    let mut output = [0; PAGE];
    while let Ok(step) = stream.process(input, &mut output, action) {
        input = &input[step.bytes_consumed..];
        if step.bytes_produced > 0 {
            unsafe { emit(output.as_ptr(), step.bytes_produced) };
        }
        if step.status == Status::StreamEnd {
            return true;
        }
        if step.bytes_consumed + step.bytes_produced == 0 {
            return action == Action::Run && input.is_empty();
        }
    }
    false
}

/// Gives each allocation new pages and frees nothing: there are only a few, and the instance is soon dropped.
struct Pages;

#[global_allocator]
static ALLOCATOR: Pages = Pages;

// SAFETY: new pages belong to nothing else, and are aligned for any type.
unsafe impl GlobalAlloc for Pages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match wasm32::memory_grow(0, layout.size().div_ceil(PAGE)) {
            usize::MAX => ptr::null_mut(),
            first => (first * PAGE) as *mut u8,
        }
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    wasm32::unreachable()
}
