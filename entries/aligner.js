export * from "@codeswitch/aligner";
