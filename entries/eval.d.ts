export * from "@codeswitch/eval";
