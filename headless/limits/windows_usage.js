// Prints every process of Windows as usage.ts takes it. It runs in a Deno of its own.
const [HANDLE, OUT] = ["pointer", "buffer"];
const { symbols: windows } = Deno.dlopen("kernel32.dll", {
  CreateToolhelp32Snapshot: { parameters: ["u32", "u32"], result: HANDLE },
  Process32First: { parameters: [HANDLE, OUT], result: "i32" },
  Process32Next: { parameters: [HANDLE, OUT], result: "i32" },
  OpenProcess: { parameters: ["u32", "i32", "u32"], result: HANDLE },
  GetProcessTimes: { parameters: [HANDLE, OUT, OUT, OUT, OUT], result: "i32" },
  K32GetProcessMemoryInfo: { parameters: [HANDLE, OUT, "u32"], result: "i32" },
});
const [ALL_PROCESSES, QUERY_LIMITED_INFORMATION] = [2, 0x1000];

const found = new Map();
const snapshot = windows.CreateToolhelp32Snapshot(ALL_PROCESSES, 0);
// A PROCESSENTRY32, which starts with its own size.
const entry = new Uint32Array(76);
entry[0] = entry.byteLength;
for (
  let more = windows.Process32First(snapshot, entry);
  more;
  more = windows.Process32Next(snapshot, entry)
) {
  const [id, parent] = [entry[2], entry[8]];
  const handle = windows.OpenProcess(QUERY_LIMITED_INFORMATION, 0, id);
  if (!handle) continue;
  const [born, ended, system, user] = Array.from({ length: 4 }, () => new BigUint64Array(1));
  // A PROCESS_MEMORY_COUNTERS, whose third number is the working set.
  const memory = new BigUint64Array(9);
  windows.GetProcessTimes(handle, born, ended, system, user);
  windows.K32GetProcessMemoryInfo(handle, memory, memory.byteLength);
  const seconds = Number(system[0] + user[0]) / 1e7;
  found.set(id, { id, parent, seconds, bytes: Number(memory[2]), born: Number(born[0]) });
}
// Windows gives the id of a parent that has ended to a later process.
const hasParent = ({ parent, born }) => found.get(parent)?.born <= born;
console.log(
  JSON.stringify(
    [...found.values()].map((each) => hasParent(each) ? each : { ...each, parent: 0 }),
  ),
);
