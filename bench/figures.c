#include "memory.h"
#include "suite.h"

#include <stdio.h>

void figures_add(figures *results, const char *group, const char *suffix, double value)
{
    results->list = resize(results->list, (results->count + 1) * sizeof *results->list);
    struct figure *added = &results->list[results->count++];
    snprintf(added->name, sizeof added->name, "%s%s", group, suffix);
    added->value = value;
}

void figures_print(const figures *results)
{
    printf("{");
    for (size_t i = 0; i < results->count; i++)
        printf("%s\n  \"%s\": %.3f", i ? "," : "", results->list[i].name, results->list[i].value);
    printf("\n}\n");
}

void figures_print_table(const figures *results)
{
    for (size_t i = 0; i < results->count; i++)
        printf("%-28s %10.3f\n", results->list[i].name, results->list[i].value);
}
