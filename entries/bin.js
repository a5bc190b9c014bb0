#!/usr/bin/env node
import "@codeswitch/cli";
