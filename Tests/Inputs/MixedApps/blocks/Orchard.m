#import "Orchard.h"

@implementation Tree
@dynamic yield;
@end

static void Weigh(Tree *tree) {
    NSLog(@"%ld", tree.yield);
}

@implementation Orchard {
    NSManagedObjectContext *_worker;
}

- (instancetype)init {
    self = [super init];
    _worker = [[NSManagedObjectContext alloc] initWithConcurrencyType:NSPrivateQueueConcurrencyType];
    return self;
}

- (void)harvest {
    NSArray *trees = [self.container.viewContext executeFetchRequest:[Tree fetchRequest] error:NULL];
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        for (Tree *tree in trees) {
            Weigh(tree);  // expect: model-captured-across-queues
        }
    });
}

- (void)harvestByIdentifier {
    Tree *tree = [[Tree alloc] initWithContext:self.container.viewContext];
    [self.container.viewContext save:NULL];
    NSManagedObjectID *identifier = tree.objectID;
    [_worker performBlock:^{
        Weigh([self->_worker objectWithID:identifier]);
    }];
}

- (void)prune {
    __block Tree *oldest;
    [_worker performBlockAndWait:^{
        oldest = [[self->_worker executeFetchRequest:[Tree fetchRequest] error:NULL] firstObject];
    }];
    dispatch_async(dispatch_get_main_queue(), ^{
        [oldest setValue:@0 forKey:@"yield"];  // expect: model-captured-across-queues
    });
}

- (void)clear {
    __weak typeof(self) weakSelf = self;
    [[NSOperationQueue new] addOperationWithBlock:^{
        __strong typeof(weakSelf) strongSelf = weakSelf;
        [strongSelf.container.viewContext reset];  // expect: main-context-off-main
    }];
}

@end
