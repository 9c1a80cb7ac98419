#include <stdbool.h>
#include <stdint.h>

void wallchartPrepare(void);
void wallchartChoose(uintptr_t owner, bool save, const char *title, const char *folder, const char *name, const char *extensions);
uintptr_t wallchartBeginActivity(void);
void wallchartEndActivity(uintptr_t activity);
