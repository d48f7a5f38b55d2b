//! Has the allocator give memory back after heavy work.

/// By default glibc keeps what each thread has freed for that thread alone, and heavy work runs on
/// any of a dozen.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(
    unsafe_code,
    reason = "glibc takes these settings only from C or from the environment"
)]
pub(crate) fn give_back_freed() {
    const MIB: libc::c_int = 1 << 20;
    let settings = [
        (libc::M_ARENA_MAX, 1),
        (libc::M_MMAP_THRESHOLD, 4 * MIB),
        (libc::M_TRIM_THRESHOLD, 8 * MIB),
    ];
    for (setting, value) in settings {
        // SAFETY: mallopt takes two integers and no pointer, and no other thread has started.
        unsafe { libc::mallopt(setting, value) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn give_back_freed() {}

/// Gives back what has been freed in the middle of the heap too. Registering the commands in five
/// languages leaves 6 MiB there.
pub(crate) fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "glibc offers this only to C")]
    // SAFETY: malloc_trim takes an integer and no pointer, and locks the heap itself.
    unsafe {
        libc::malloc_trim(0);
    }
}
