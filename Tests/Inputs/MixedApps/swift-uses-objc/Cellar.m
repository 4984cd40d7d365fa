#import "Cellar.h"

@implementation Cask
@dynamic litres;
@end

@implementation Cellar

- (Cask *)newestCask {
    return [[self.container.viewContext executeFetchRequest:[Cask fetchRequest] error:NULL] lastObject];
}

- (void)workWithBlock:(void (^)(NSManagedObjectContext *context))block {
    NSManagedObjectContext *context = [self.container newBackgroundContext];
    [context performBlock:^{
        block(context);
    }];
}

@end
