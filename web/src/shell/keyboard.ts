/** Whether the player last used a key or a pointer. It outlasts pages, so a table knows it on opening. */
export const input = { byKeyboard: false };
