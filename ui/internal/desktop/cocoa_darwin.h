#include <stdbool.h>
#include <stdint.h>

void wallchartPrepare(void);
bool wallchartIsKey(uintptr_t window);
void wallchartChoose(uintptr_t owner, bool save, const char *title, const char *folder, const char *name, const char *extensions);
