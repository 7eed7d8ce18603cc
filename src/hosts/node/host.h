// Node 24 on Linux.
#pragma once

extern const struct HostType node_host;
