import { CodeswitchError, InputError, OutputError } from "./errors.js";

const CAUSES = new Map([
  ["ENOENT", "there is no such file or folder. Check the path."],
  ["EISDIR", "it is a folder. Name a file."],
  ["ENOTDIR", "a part of the path is a file, not a folder. Check the path."],
  ["EACCES", "permission denied."],
  ["EROFS", "the file system is read-only. Choose another place."],
  ["ENOSPC", "the disk is full. Free some space or choose another place."],
  ["EDQUOT", "the disk quota is used up. Free some space or choose another place."],
  ["EFBIG", "the file would pass the system's size limit."],
  ["Z_BUF_ERROR", "its gzip data is cut short. Copy or download it again."],
  ["Z_DATA_ERROR", "its gzip data is damaged. Copy or download it again."],
]);

/** Words a failed system call for people. Any other error is returned as it is. */
export function fileError(action: "read" | "write", path: string, cause: unknown): unknown {
  const { code, name, message } = (cause ?? {}) as NodeJS.ErrnoException;
  if (cause instanceof CodeswitchError || typeof code !== "string" || name === "AbortError") return cause;
  const Kind = action === "read" ? InputError : OutputError;
  return new Kind(`Cannot ${action} ${path}: ${CAUSES.get(code) ?? message}`, { cause });
}
