import js from "@eslint/js";

export default [js.configs.recommended, {
    languageOptions: {sourceType: "script"},
    // The scripts are joined into one, so only tsc, which reads them together, can check the globals.
    rules: {"no-undef": "off", "no-unused-vars": ["error", {vars: "local"}], eqeqeq: "error"},
}];
