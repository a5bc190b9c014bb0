// Tests import the compiled `dist/` folders, which is also where worker threads load from.
export default { testMatch: ["**/test/**/*.test.js"], transform: {}, testTimeout: 120_000 };
