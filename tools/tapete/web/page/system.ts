// The visitor's operating system, where it makes a difference.

export const onMac = navigator.platform.startsWith("Mac");
export const onWindows = navigator.platform.startsWith("Win");
