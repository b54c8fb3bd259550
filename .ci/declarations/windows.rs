mod check {
    use std::ffi::c_void;
    use std::mem::offset_of;
    use windows_sys::Win32::Foundation::HANDLE;
    use windows_sys::core::BOOL;

    mod them {
        pub use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
        pub use windows_sys::Win32::System::Diagnostics::{Debug::*, ToolHelp::*};
        pub use windows_sys::Win32::System::{Console::*, JobObjects::*, ProcessStatus::*, Threading::*};
    }

    same_numbers!(CREATE_SUSPENDED, CREATE_NEW_PROCESS_GROUP, TH32CS_SNAPTHREAD, THREAD_SUSPEND_RESUME);
    same_numbers!(JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
    same_numbers!(PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ, ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    same_numbers!(SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, STATUS_CONTROL_C_EXIT);
    same_numbers!(BASIC_ACCOUNTING_INFORMATION = JobObjectBasicAccountingInformation);
    same_numbers!(BASIC_PROCESS_ID_LIST = JobObjectBasicProcessIdList);
    same_numbers!(EXTENDED_LIMIT_INFORMATION = JobObjectExtendedLimitInformation);

    same_layout!(BasicLimits = JOBOBJECT_BASIC_LIMIT_INFORMATION: flags = LimitFlags);
    same_layout!(ExtendedLimits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION:
        basic = BasicLimitInformation, peak_process_memory = PeakProcessMemoryUsed);
    same_layout!(Accounting = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION: user_time = TotalUserTime,
        kernel_time = TotalKernelTime, page_faults = TotalPageFaultCount, total_processes = TotalProcesses);
    same_fields!(ProcessList = JOBOBJECT_BASIC_PROCESS_ID_LIST:
        listed = NumberOfProcessIdsInList, ids = ProcessIdList);
    same_layout!(ThreadEntry = THREADENTRY32: size = dwSize, thread = th32ThreadID, owner = th32OwnerProcessID);
    same_layout!(MemoryCounters = PROCESS_MEMORY_COUNTERS: peak_working_set = PeakWorkingSetSize,
        working_set = WorkingSetSize, private = PagefileUsage);

    same_signatures! { "system"
        CreateToolhelp32Snapshot(u32, u32) -> HANDLE;
        GetCurrentProcess() -> HANDLE;
        OpenProcess(u32, BOOL, u32) -> HANDLE;
        OpenThread(u32, BOOL, u32) -> HANDLE;
        SetErrorMode(u32) -> u32;
        AssignProcessToJobObject(HANDLE, HANDLE) -> BOOL;
        CreateJobObjectW(*const _, *const u16) -> HANDLE;
        GetConsoleMode(HANDLE, *mut u32) -> BOOL;
        K32GetProcessMemoryInfo(HANDLE, *mut _, u32) -> BOOL;
        QueryInformationJobObject(HANDLE, i32, *mut c_void, u32, *mut u32) -> BOOL;
        ResumeThread(HANDLE) -> u32;
        SetConsoleCtrlHandler(them::PHANDLER_ROUTINE, BOOL) -> BOOL;
        SetConsoleMode(HANDLE, u32) -> BOOL;
        SetInformationJobObject(HANDLE, i32, *const c_void, u32) -> BOOL;
        TerminateJobObject(HANDLE, u32) -> BOOL;
        Thread32First(HANDLE, *mut _) -> BOOL;
        Thread32Next(HANDLE, *mut _) -> BOOL;
    }
}
