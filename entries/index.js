export * from "@codeswitch/core";
