// Node 24 and 26 on Linux.
#pragma once

extern const struct HostType node_host;
