export { type Reading, type ReadOptions, readRecords, type RecordWarning } from "./reader.ts";
export { type Comment, type Dialect, GameRecord, type Notes, type Tag } from "./record.ts";
